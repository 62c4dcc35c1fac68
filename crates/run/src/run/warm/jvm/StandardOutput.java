package banrye;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Stands in for a {@link FileOutputStream} on a descriptor. It closes standard output or error
 * for the current case alone.
 */
public class StandardOutput extends OutputStream {
    private static final Target OUT = new Target(FileDescriptor.out);
    private static final Target ERR = new Target(FileDescriptor.err);

    private final Target target;

    /** Writes to standard output or error; any other descriptor gives a stream that fails. */
    public StandardOutput(FileDescriptor descriptor) {
        if (descriptor == FileDescriptor.out) {
            target = OUT;
        } else {
            target = descriptor == FileDescriptor.err ? ERR : new Target(new FileDescriptor());
        }
    }

    static void reopen() {
        OUT.setClosed(false);
        ERR.setClosed(false);
    }

    /** Once this returns, nothing more is written in this case. */
    static void closeBoth() {
        OUT.setClosed(true);
        ERR.setClosed(true);
    }

    @Override
    public void write(int value) throws IOException {
        target.write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        target.write(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
        target.setClosed(true);
    }

    private static final class Target {
        private final OutputStream real;
        private boolean isClosed;

        Target(FileDescriptor descriptor) {
            real = new FileOutputStream(descriptor);
        }

        synchronized void setClosed(boolean closed) {
            isClosed = closed;
        }

        synchronized void write(byte[] bytes, int offset, int length) throws IOException {
            if (isClosed && length > 0) {
                throw new IOException("Stream Closed");
            }
            real.write(bytes, offset, length);
        }
    }
}
