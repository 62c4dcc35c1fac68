package banrye;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A class file's constant pool, which names everything that the class can use. Changing a name
 * there redirects every use of it, and leaves the code as it is.
 */
final class ClassFile {
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    /** Bytes in a constant, by its tag; 0 for a text and for tags that no JVM has yet. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final byte[] header = new byte[8];
    /** Holds null at 0 and after each long or double, as the format numbers them. */
    private final List<Constant> pool = new ArrayList<>();
    private final byte[] body;

    ClassFile(byte[] bytes) throws IOException, Unsupported {
        DataInputStream input = new DataInputStream(new ByteArrayInputStream(bytes));
        input.readFully(header);
        int count = input.readUnsignedShort();
        pool.add(null);
        while (pool.size() < count) {
            Constant constant = Constant.read(input);
            pool.add(constant);
            if (constant.tag == LONG || constant.tag == DOUBLE) {
                pool.add(null);
            }
        }
        body = new byte[input.available()];
        input.readFully(body);
    }

    /** The class's own name, such as {@code boj/Main}. */
    String name() {
        return className(index(body, 2));
    }

    /** Every field and method that the class refers to. */
    List<Member> members() {
        List<Member> members = new ArrayList<>();
        for (Constant constant : pool) {
            if (constant != null && constant.tag >= FIELD && constant.tag <= INTERFACE_METHOD) {
                members.add(new Member(constant));
            }
        }
        return members;
    }

    /** Puts the class {@code to} wherever the class {@code from} is named. */
    void replaceClass(String from, String to) {
        for (Constant constant : pool) {
            if (constant != null && constant.tag == TEXT) {
                String text = constant.text.replace("L" + from + ";", "L" + to + ";");
                constant.text = text.equals(from) ? to : text;
            }
        }
    }

    byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(bytes);
        output.write(header);
        output.writeShort(pool.size());
        for (Constant constant : pool) {
            if (constant != null) {
                constant.write(output);
            }
        }
        output.write(body);
        return bytes.toByteArray();
    }

    private String className(int index) {
        return text(pool.get(index), 0);
    }

    /** The text that {@code constant} points to from its bytes at {@code offset}. */
    private String text(Constant constant, int offset) {
        return pool.get(index(constant.bytes, offset)).text;
    }

    private int add(Constant constant) {
        pool.add(constant);
        return pool.size() - 1;
    }

    private static int index(byte[] bytes, int offset) {
        return (bytes[offset] & 0xff) << 8 | bytes[offset + 1] & 0xff;
    }

    /** A reference to a field or a method. */
    final class Member {
        final String owner;
        final String name;
        final String descriptor;
        private final Constant reference;

        private Member(Constant reference) {
            this.reference = reference;
            Constant nameAndType = pool.get(index(reference.bytes, 2));
            owner = className(index(reference.bytes, 0));
            name = text(nameAndType, 0);
            descriptor = text(nameAndType, 2);
        }

        /** Makes it refer to the member of the same name in another class. */
        void moveTo(String otherOwner) {
            Constant other = new Constant(CLASS, new byte[2], null);
            other.point(add(new Constant(TEXT, null, otherOwner)));
            reference.point(add(other));
        }

        @Override
        public String toString() {
            return owner + "." + name;
        }
    }

    private static final class Constant {
        final int tag;
        final byte[] bytes;
        String text;

        Constant(int tag, byte[] bytes, String text) {
            this.tag = tag;
            this.bytes = bytes;
            this.text = text;
        }

        static Constant read(DataInputStream input) throws IOException, Unsupported {
            int tag = input.readUnsignedByte();
            if (tag == TEXT) {
                return new Constant(tag, null, input.readUTF());
            }
            if (tag >= SIZES.length || SIZES[tag] == 0) {
                throw new Unsupported("CONSTANT_" + tag);
            }
            byte[] bytes = new byte[SIZES[tag]];
            input.readFully(bytes);
            return new Constant(tag, bytes, null);
        }

        /** Sets the index that its bytes begin with. */
        void point(int index) {
            bytes[0] = (byte) (index >> 8);
            bytes[1] = (byte) index;
        }

        void write(DataOutputStream output) throws IOException {
            output.writeByte(tag);
            if (tag == TEXT) {
                output.writeUTF(text);
            } else {
                output.write(bytes);
            }
        }
    }
}
