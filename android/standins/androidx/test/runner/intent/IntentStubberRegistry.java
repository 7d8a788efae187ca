package androidx.test.runner.intent;

public class IntentStubberRegistry {
    public static boolean isLoaded() {
        return false;
    }
}
