package banrye;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a program may use and stay warm. Its own static fields are new in each case, but the JDK's
 * are not, so it must keep to the parts of the JDK that remember nothing, or that {@link Case}
 * puts back.
 */
final class Policy {
    /** The language's own classes, which a jar may hold beside the program's. */
    private static final Pattern LIBRARY =
            Pattern.compile("(kotlin|_COROUTINE|META-INF|org/jetbrains|org/intellij)/.*");

    private static final Pattern ALLOWED_CLASSES = anyOf(
            "\\[.*",
            "java/(io|lang|math|nio|text|util)/[^/]+",
            "java/(lang/runtime|nio/charset|nio/file|time|util/(function|regex|stream))/.+",
            "java/util/concurrent/.+",
            "java/awt/(Point|Polygon|Rectangle|geom/.+)",
            "java/lang/invoke/(LambdaMetafactory|StringConcatFactory)",
            "java/lang/reflect/Array",
            "kotlin/.+");

    /** Matched against {@code owner.name}. */
    private static final Pattern FORBIDDEN_MEMBERS = anyOf(
            "java/lang/System\\.(\\w+Properties|(set|clear)Property|setSecurityManager)",
            "java/lang/System\\.(load\\w*|console|inheritedChannel|getLogger)",
            "java/lang/Runtime\\.(exit|halt|exec|load\\w*|\\w+ShutdownHook)",
            "java/lang/(Process\\w*|ClassLoader|Module\\w*|ThreadGroup|StackWalker|IO)\\..+",
            "java/lang/Class\\.(forName|newInstance|getResource\\w*)",
            "java/io/FileDescriptor\\.(?!(in|out|err)$).+",
            "java/io/Object(In|Out)putStream\\..+",
            "java/util/(ServiceLoader|ResourceBundle)\\..+",
            "java/util/concurrent/(CompletableFuture|ForkJoin\\w+|Recursive\\w+)\\..+",
            "java/.+\\.\\w*Virtual\\w*");

    /** The stand-ins for the file streams have no more than this. */
    private static final Pattern STREAM_METHODS = anyOf(
            "available|close|flush|read|readAllBytes|readNBytes|skip|write");

    private static final Pattern SALTED_MEMBERS = anyOf(
            "java/util/(Set|Map)\\.(of|ofEntries|copyOf)",
            "java/util/stream/Collectors\\.toUnmodifiable(Set|Map)");

    private static final String FILE_INPUT = "java/io/FileInputStream";
    private static final String FILE_OUTPUT = "java/io/FileOutputStream";

    private final Set<String> ownClasses;
    private boolean usesDescriptors;
    private boolean isSalted;

    Policy(Set<String> ownClasses) {
        this.ownClasses = ownClasses;
    }

    static boolean isLibrary(String name) {
        return LIBRARY.matcher(name).matches();
    }

    boolean isSalted() {
        return isSalted;
    }

    /** Every class is checked before any is rewritten. */
    void check(ClassFile file) throws Unsupported {
        for (ClassFile.Member member : file.members()) {
            if (ownClasses.contains(member.owner)) {
                continue;
            }
            String name = member.toString();
            if (!ALLOWED_CLASSES.matcher(member.owner).matches()
                    || FORBIDDEN_MEMBERS.matcher(name).matches()
                    || takesDescriptor(member) && !isFileStream(member)) {
                throw new Unsupported(name);
            }
            usesDescriptors |= takesDescriptor(member);
            isSalted |= SALTED_MEMBERS.matcher(name).matches();
        }
    }

    /** Keeps the program from ending the JVM, and from closing its standard streams. */
    void rewrite(ClassFile file) throws Unsupported {
        for (ClassFile.Member member : file.members()) {
            if (member.toString().equals("java/lang/System.exit")) {
                member.moveTo("banrye/Case");
            } else if (usesDescriptors && isFileStream(member) && !hasStandIn(member)) {
                throw new Unsupported(member.toString());
            }
        }
        if (usesDescriptors) {
            file.replaceClass(FILE_INPUT, "banrye/StandardInput");
            file.replaceClass(FILE_OUTPUT, "banrye/StandardOutput");
        }
    }

    private static boolean hasStandIn(ClassFile.Member member) {
        if (member.name.equals("<init>")) {
            return member.owner.equals(FILE_INPUT) || takesDescriptor(member);
        }
        return STREAM_METHODS.matcher(member.name).matches();
    }

    private static boolean takesDescriptor(ClassFile.Member member) {
        return member.descriptor.contains("(Ljava/io/FileDescriptor;");
    }

    private static boolean isFileStream(ClassFile.Member member) {
        return member.owner.equals(FILE_INPUT) || member.owner.equals(FILE_OUTPUT);
    }

    private static Pattern anyOf(String... alternatives) {
        return Pattern.compile(String.join("|", alternatives));
    }
}
