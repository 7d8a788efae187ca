# Only Kotlin's library is shrunk.
# JNA finds its own classes, and those of the bindings, by name.
-dontobfuscate
-keepattributes RuntimeVisible*Annotations,AnnotationDefault,Signature,InnerClasses,EnclosingMethod,SourceFile,LineNumberTable
-keep class app.hoshi.** { *; }
-keep class com.sun.jna.** { *; }
-dontwarn java.awt.**
