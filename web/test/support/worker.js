/** Has the core's worker run some code before its own. */
export function beforeCore(code) {
  return (context) =>
    context.route("**/core-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${code};${await response.text()}` });
    });
}
