package banrye;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The warm runner for Java and Kotlin: each case gets a new class loader, a new thread and new
 * standard streams. It uses nothing newer than Java 8.
 *
 * <p>Usage: {@code java banrye.Server ORDERS REPLIES MAIN_CLASS CLASS_PATH...}
 */
public final class Server {
    private Server() {}

    /** Serves until the orders end or the program turns out to need a fresh process. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (BufferedReader orders = lines(arguments[0]);
                OutputStream replies = new FileOutputStream(arguments[1])) {
            try {
                String[] classPath = Arrays.copyOfRange(arguments, 3, arguments.length);
                serve(new Program(arguments[2], classPath), orders, replies);
            } catch (Unsupported construct) {
                reply(replies, "unsupported " + construct.getMessage());
            }
        }
    }

    private static void serve(Program program, BufferedReader orders, OutputStream replies)
            throws IOException, InterruptedException, Unsupported {
        reply(replies, program.isSalted() ? "ready salted" : "ready");
        for (String order = orders.readLine(); order != null; order = orders.readLine()) {
            String[] fields = order.split("\t", -1);
            reply(replies, new Case(program, Arrays.copyOf(fields, fields.length - 1)).run());
        }
    }

    private static BufferedReader lines(String path) throws IOException {
        return new BufferedReader(
                new InputStreamReader(new FileInputStream(path), StandardCharsets.UTF_8));
    }

    private static void reply(OutputStream replies, String line) throws IOException {
        replies.write(line.concat("\n").getBytes(StandardCharsets.UTF_8));
    }
}
