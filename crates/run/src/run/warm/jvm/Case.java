package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.TimeZone;

/** One run of the program, from {@code main} until the JVM would have ended. */
public final class Case {
    private static final Locale LOCALE = Locale.getDefault();
    private static final Locale DISPLAY_LOCALE = Locale.getDefault(Locale.Category.DISPLAY);
    private static final Locale FORMAT_LOCALE = Locale.getDefault(Locale.Category.FORMAT);
    private static final TimeZone TIME_ZONE = TimeZone.getDefault();
    private static final String ENCODING = System.getProperty("stdout.encoding",
            System.getProperty("sun.stdout.encoding", Charset.defaultCharset().name()));
    /** How long threads may take to unwind after {@code System.exit}. */
    private static final long UNWINDING_NANOSECONDS = 100_000_000;

    /** Holds every thread that a case starts. */
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            current.notice(error);
            if (!current.hasExited) {
                super.uncaughtException(thread, error);
            }
        }
    };

    private static volatile Case current;

    private final Program program;
    private final String[] arguments;
    private final Buffer output = new Buffer(FileDescriptor.out);
    private volatile int status;
    private volatile boolean hasExited;
    private volatile long exitTime;
    private volatile boolean isUnsure;
    private volatile Unsupported refusal;

    Case(Program program, String[] arguments) {
        this.program = program;
        this.arguments = arguments;
    }

    /**
     * Stands in for {@link System#exit}. A {@code catch} or a {@code finally} may still run, but
     * can no longer print or change the status.
     */
    public static void exit(int status) {
        current.end(status);
        throw new Exit();
    }

    /** Runs the program, and returns the reply. */
    String run() throws IOException, InterruptedException, Unsupported {
        current = this;
        restoreDefaults();
        Thread main = new Thread(THREADS, this::runMain, "main");
        main.start();
        awaitThreads(main);
        if (refusal != null) {
            throw refusal;
        }
        // How much of an unflushed `System.out.write` is lost depends on the JDK's buffer.
        isUnsure |= !hasExited && !output.isEmpty();
        return isUnsure ? "unsure" : "exit ".concat(Integer.toString(status));
    }

    private void restoreDefaults() throws IOException {
        Locale.setDefault(LOCALE);
        Locale.setDefault(Locale.Category.DISPLAY, DISPLAY_LOCALE);
        Locale.setDefault(Locale.Category.FORMAT, FORMAT_LOCALE);
        TimeZone.setDefault(TIME_ZONE);
        Thread.setDefaultUncaughtExceptionHandler(null);
        System.setProperty("sun.java.command", "Main ".concat(String.join(" ", arguments)).trim());
        StandardInput.reopen();
        StandardOutput.reopen();
        System.setIn(new BufferedInputStream(new StandardInput(FileDescriptor.in)));
        System.setOut(new PrintStream(output, true, ENCODING));
        System.setErr(new PrintStream(new Buffer(FileDescriptor.err), true, ENCODING));
    }

    private void runMain() {
        try {
            Method main = program.load().getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                throw new NoSuchMethodException();
            }
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause());
        } catch (ReflectiveOperationException absent) {
            refusal = new Unsupported("void main()");
        } catch (Error thrown) {
            fail(thrown);
        }
    }

    private void fail(Throwable error) {
        synchronized (this) {
            if (hasExited) {
                return;
            }
            status = 1;
        }
        notice(error);
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    }

    /** Such errors can leave a class of the JDK broken for good, or come from our rewriting. */
    private void notice(Throwable error) {
        if (error instanceof VirtualMachineError || error instanceof LinkageError) {
            isUnsure = true;
        }
    }

    private synchronized void end(int exitStatus) {
        if (!hasExited) {
            StandardOutput.closeBoth();
            isUnsure |= !output.isEmpty();
            status = exitStatus;
            exitTime = System.nanoTime();
            hasExited = true;
        }
    }

    private void awaitThreads(Thread main) throws InterruptedException, Unsupported {
        for (Thread thread = main; thread != null; thread = nextThread()) {
            thread.join(10);
            if (hasExited && System.nanoTime() - exitTime > UNWINDING_NANOSECONDS) {
                isUnsure = true;
                return;
            }
        }
    }

    /** A thread that would keep the JVM alive, or null if no thread is left. */
    private static Thread nextThread() throws Unsupported {
        Thread[] threads = new Thread[THREADS.activeCount() + 16];
        int count = THREADS.enumerate(threads);
        for (int index = 0; index < count; index++) {
            if (!threads[index].isDaemon()) {
                return threads[index];
            }
        }
        if (count > 0) {
            throw new Unsupported("Thread.setDaemon");
        }
        return null;
    }

    /** The buffer behind {@code System.out} or {@code System.err}. */
    private static final class Buffer extends BufferedOutputStream {
        Buffer(FileDescriptor descriptor) {
            super(new StandardOutput(descriptor), 128);
        }

        boolean isEmpty() {
            return count == 0;
        }
    }

    /** Unwinds a thread that has called {@code System.exit}. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }
}
