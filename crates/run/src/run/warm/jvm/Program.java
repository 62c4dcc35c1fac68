package banrye;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;

/** The program's own classes, read and rewritten once, and defined anew for each case. */
final class Program {
    private final String mainClass;
    private final Map<String, byte[]> classes = new HashMap<>();
    /** Loads the language's library, which all cases share. */
    private final ClassLoader library;
    private final boolean isSalted;

    Program(String mainClass, String[] classPath) throws IOException, Unsupported {
        this.mainClass = mainClass;
        URL[] locations = new URL[classPath.length];
        for (int index = 0; index < classPath.length; index++) {
            locations[index] = new File(classPath[index]).toURI().toURL();
        }
        library = new URLClassLoader(locations, ClassLoader.getSystemClassLoader().getParent());

        Map<String, ClassFile> files = read(Paths.get(classPath[0]));
        Policy policy = new Policy(files.keySet());
        for (ClassFile file : files.values()) {
            policy.check(file);
        }
        for (ClassFile file : files.values()) {
            policy.rewrite(file);
            classes.put(file.name().replace('/', '.'), file.bytes());
        }
        isSalted = policy.isSalted();
        if (!classes.containsKey(mainClass)) {
            throw new Unsupported(mainClass);
        }
    }

    /** Whether it uses collections whose order each JVM picks once, at random. */
    boolean isSalted() {
        return isSalted;
    }

    /** The main class, with every static field yet to be initialised. */
    Class<?> load() throws ClassNotFoundException {
        return new Loader().loadClass(mainClass);
    }

    private static Map<String, ClassFile> read(Path location) throws IOException, Unsupported {
        if (Files.isDirectory(location)) {
            return readFolder(location);
        }
        try (FileSystem jar = FileSystems.newFileSystem(location, (ClassLoader) null)) {
            return readFolder(jar.getPath("/"));
        }
    }

    private static Map<String, ClassFile> readFolder(Path root) throws IOException, Unsupported {
        Map<String, ClassFile> files = new HashMap<>();
        try (Stream<Path> tree = Files.walk(root)) {
            for (Iterator<Path> paths = tree.iterator(); paths.hasNext(); ) {
                Path path = paths.next();
                String name = root.relativize(path).toString().replace('\\', '/');
                if (name.endsWith(".class") && !Policy.isLibrary(name)) {
                    ClassFile file = new ClassFile(Files.readAllBytes(path));
                    files.put(file.name(), file);
                }
            }
        }
        return files;
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(library);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                boolean isOurs = name.startsWith("banrye.");
                return Class.forName(name, false, isOurs ? Case.class.getClassLoader() : library);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
