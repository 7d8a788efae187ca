//! Commands, flags and values. Where clap does not tell, they are found by trying its parser.

use std::collections::BTreeSet;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

use crate::facts::Facts;

const ACCEPTS: &str = "accepts ";
/// Offered to every argument, beside the words of its help, to notice a narrower type or range.
const PROBES: &str = "-1 0 0.5 1 2 25 64 256 3600 4096 100000 4294967295 18446744073709551615 ::1";

/// The values that `release` accepted are tried again, even if no help names them any more.
pub fn facts(mut command: Command, release: &Facts) -> Facts {
    let mut facts = Facts::default();
    command.build();
    add_command(&mut facts, release, command.get_name(), &command);
    facts
}

fn add_command(facts: &mut Facts, release: &Facts, path: &str, command: &Command) {
    let required = command.get_arguments().filter(|arg| arg.is_required_set());
    facts.require(path, required.map(|arg| names(arg).swap_remove(0)));
    let groups = command.get_groups().filter(|group| group.is_required_set());
    facts.require(path, groups.map(|group| format!("one of the group {}", group.get_id())));
    facts.require(path, command.is_subcommand_required_set().then_some("a subcommand"));

    let trial = Trial::new(command);
    for arg in command.get_arguments() {
        for name in names(arg) {
            let subject = format!("{path} {name}");
            let released = release.about(&subject).filter_map(|fact| fact.strip_prefix(ACCEPTS));
            facts.add(&subject, values(arg, released));
            if arg.is_positional() {
                continue;
            }
            let longs = names(arg).into_iter().filter(|it| it.starts_with("--"));
            facts.add(&subject, longs.filter(|_| name.len() == 2).map(|it| format!("means {it}")));
            facts.require(&subject, trial.missing(&[arg]).difference(&trial.missing(&[])));
            for other in command.get_arguments().filter(|it| !it.is_positional()) {
                if other == arg {
                    facts.add(&subject, (!trial.clash(arg, arg)).then_some("repeats"));
                } else if trial.clash(arg, other) {
                    facts.exclude(&subject, &format!("{path} {}", names(other)[0]));
                }
            }
        }
    }
    for subcommand in command.get_subcommands().filter(|it| it.get_name() != "help") {
        for name in
            subcommand.get_name_and_visible_aliases().into_iter().chain(subcommand.get_aliases())
        {
            add_command(facts, release, &format!("{path} {name}"), subcommand);
        }
    }
}

/// Every way to write it, hidden aliases included. A positional argument goes by its place.
fn names(arg: &Arg) -> Vec<String> {
    let longs = arg.get_long().into_iter().chain(arg.get_all_aliases().unwrap_or_default());
    let shorts = arg.get_short().into_iter().chain(arg.get_all_short_aliases().unwrap_or_default());
    let place = arg.get_index().map(|index| format!("<argument {index}>"));
    let flags = longs.map(|long| format!("--{long}")).chain(shorts.map(|it| format!("-{it}")));
    flags.chain(place).collect()
}

fn values<'a>(arg: &Arg, released: impl Iterator<Item = &'a str>) -> Vec<String> {
    let count = arg.get_num_args().unwrap_or_default();
    let counts = (0..=3).filter(|it| (count.min_values()..=count.max_values()).contains(it));
    let mut facts: Vec<String> = counts.map(|it| format!("takes {it}")).collect();
    if !count.takes_values() {
        return facts;
    }
    let defaults = arg.get_default_values().iter().map(|it| it.to_string_lossy().into_owned());
    facts.extend(defaults.clone().map(|value| format!("default {value}")));

    let alone = Arg::new("value").value_parser(arg.get_value_parser().clone());
    let mut alone = Command::new("").no_binary_name(true).arg(alone);
    let mut accepts = |value: &str| alone.try_get_matches_from_mut(["--", value]).is_ok();
    if accepts("any text") {
        facts.push(format!("{ACCEPTS}any text"));
        return facts;
    }
    let words = format!("{PROBES} {}", arg.get_help().unwrap_or_default());
    let words = words.split([' ', ',', ';', '[', ']', '`']).map(String::from);
    let mut probes: Vec<String> = words.chain(defaults).chain(released.map(String::from)).collect();
    for value in arg.get_possible_values() {
        probes.extend(value.get_name_and_aliases().map(String::from));
    }
    facts.extend(probes.iter().filter(|it| accepts(it)).map(|value| format!("{ACCEPTS}{value}")));
    facts
}

/// A command whose flags take any value, to learn which of them go together.
struct Trial(Command);

impl Trial {
    fn new(command: &Command) -> Trial {
        let args =
            command.get_arguments().cloned().map(|arg| match arg.get_action().takes_values() {
                true => arg.value_parser(clap::value_parser!(String)),
                false => arg,
            });
        let trial = Command::new("").no_binary_name(true).disable_help_flag(true).version("");
        Trial(trial.disable_version_flag(true).args(args).groups(command.get_groups().cloned()))
    }

    fn error(&self, flags: &[&Arg]) -> Option<clap::Error> {
        let words = flags.iter().flat_map(|flag| {
            let values = flag.get_num_args().unwrap_or_default().min_values();
            [names(flag).swap_remove(0)].into_iter().chain(vec!["value".to_owned(); values])
        });
        self.0.clone().try_get_matches_from(words).err()
    }

    fn clash(&self, first: &Arg, second: &Arg) -> bool {
        self.error(&[first, second]).is_some_and(|it| it.kind() == ErrorKind::ArgumentConflict)
    }

    fn missing(&self, flags: &[&Arg]) -> BTreeSet<String> {
        let error = self.error(flags).filter(|it| it.kind() == ErrorKind::MissingRequiredArgument);
        let Some(ContextValue::Strings(missing)) =
            error.as_ref().and_then(|error| error.get(ContextKind::InvalidArg))
        else {
            return BTreeSet::new();
        };
        missing.iter().filter_map(|usage| usage.split(' ').next()).map(String::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use clap::{ArgAction, value_parser};

    use super::*;

    fn release() -> Command {
        let rules = |name: &str| ["aga", "korean"].contains(&name).then_some(()).ok_or("unknown");
        let play = Command::new("play").args([
            Arg::new("file"),
            Arg::new("size").long("size").short('s').value_parser(value_parser!(u8).range(2..=25)),
            Arg::new("color").long("color").value_parser(["black", "white"]).default_value("black"),
            Arg::new("rules").long("rules").value_parser(rules).help("aga or korean"),
            Arg::new("json").long("json").action(ArgAction::SetTrue),
            Arg::new("proxy").long("proxy").action(ArgAction::Append),
        ]);
        Command::new("go").subcommand(play)
    }

    fn breaks(change: impl FnOnce(Command) -> Command) -> Vec<String> {
        let old = facts(release(), &Facts::default());
        old.breaks(&facts(release().mut_subcommand("play", change), &old))
    }

    fn breaks_of(id: &str, change: fn(Arg) -> Arg) -> Vec<String> {
        breaks(|play| play.mut_arg(id, change))
    }

    #[test]
    fn a_removal_or_a_rename_fails() {
        assert!(breaks(|play| play.name("start")).contains(&"go play: is gone".to_owned()));
        assert_eq!(breaks_of("size", |arg| arg.short(None)), ["go play -s: is gone"]);
        assert_eq!(breaks_of("color", |arg| arg.long("side")), ["go play --color: is gone"]);
        assert_eq!(breaks_of("file", |arg| arg.long("file")), ["go play <argument 1>: is gone"]);
    }

    #[test]
    fn a_change_in_the_values_fails() {
        let lost = |flag: &str, fact: &str| [format!("go play {flag}: lost `{fact}`")];
        let black = breaks_of("color", |arg| arg.value_parser(["black"]));
        assert_eq!(black, lost("--color", "accepts white"));
        let aga = breaks_of("rules", |arg| arg.value_parser(["aga"]));
        assert_eq!(aga, lost("--rules", "accepts korean"));
        let small = breaks_of("size", |arg| arg.value_parser(value_parser!(u8).range(2..=19)));
        assert_eq!(small[..1], lost("--size", "accepts 25"));
        let white = breaks_of("color", |arg| arg.default_value("white"));
        assert_eq!(white, lost("--color", "default black"));
        assert_eq!(breaks_of("json", |arg| arg.action(ArgAction::Set)), lost("--json", "takes 0"));
        assert_eq!(
            breaks_of("proxy", |arg| arg.action(ArgAction::Set)),
            lost("--proxy", "repeats")
        );
    }

    #[test]
    fn a_new_demand_fails() {
        let komi = Arg::new("komi").long("komi").required(true);
        assert_eq!(breaks(|play| play.arg(komi)), ["go play: now requires --komi"]);
        assert_eq!(
            breaks_of("file", |it| it.required(true)),
            ["go play: now requires <argument 1>"]
        );
        assert_eq!(
            breaks_of("json", |it| it.requires("size")),
            ["go play --json: now requires --size"]
        );
        let clash = breaks_of("json", |arg| arg.conflicts_with("rules"));
        assert_eq!(clash[0], "go play --json: now excludes go play --rules");
    }

    #[test]
    fn an_addition_or_a_rename_with_an_alias_passes() {
        let komi = Arg::new("komi").long("komi").requires("size").conflicts_with("json");
        let import = Command::new("import").arg(Arg::new("path").required(true));
        let changes = [
            breaks(|play| play.arg(komi).subcommand(import)),
            breaks(|play| play.name("start").alias("play")),
            breaks_of("size", |arg| {
                arg.long("side").alias("size").value_parser(value_parser!(u16))
            }),
            breaks_of("color", |arg| arg.value_parser(["black", "white", "both"]).short('c')),
            breaks_of("rules", |arg| arg.help("A rule set").value_name("NAME")),
        ];
        assert_eq!(changes.concat(), [""; 0]);
    }
}
