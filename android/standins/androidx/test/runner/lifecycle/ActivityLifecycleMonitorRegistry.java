package androidx.test.runner.lifecycle;

public class ActivityLifecycleMonitorRegistry {
    public static void registerInstance(ActivityLifecycleMonitor monitor) {}
}
