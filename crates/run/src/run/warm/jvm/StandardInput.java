package banrye;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** Stands in for {@link FileInputStream}. It closes standard input for the current case alone. */
public class StandardInput extends InputStream {
    private static final InputStream REAL = new FileInputStream(FileDescriptor.in);
    private static volatile boolean isClosed;

    private final InputStream source;

    /** Reads standard input; any other descriptor gives a stream that fails. */
    public StandardInput(FileDescriptor descriptor) {
        source = descriptor == FileDescriptor.in ? REAL : new FileInputStream(new FileDescriptor());
    }

    /** Reads a file. */
    public StandardInput(File file) throws FileNotFoundException {
        source = new FileInputStream(file);
    }

    /** Reads a file. */
    public StandardInput(String path) throws FileNotFoundException {
        source = new FileInputStream(path);
    }

    static void reopen() {
        isClosed = false;
    }

    @Override
    public int read() throws IOException {
        return open().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return open().read(bytes, offset, length);
    }

    @Override
    public long skip(long count) throws IOException {
        return open().skip(count);
    }

    @Override
    public int available() throws IOException {
        return open().available();
    }

    @Override
    public void close() throws IOException {
        if (source == REAL) {
            isClosed = true;
        } else {
            source.close();
        }
    }

    private InputStream open() throws IOException {
        if (source == REAL && isClosed) {
            throw new IOException("Stream Closed");
        }
        return source;
    }
}
