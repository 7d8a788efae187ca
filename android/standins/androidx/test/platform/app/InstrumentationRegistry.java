package androidx.test.platform.app;

public class InstrumentationRegistry {
    public static void registerInstance(android.app.Instrumentation it, android.os.Bundle args) {}
}
