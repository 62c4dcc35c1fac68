package banrye;

/** The program does something that only a fresh process reproduces. The message names it. */
final class Unsupported extends Exception {
    private static final long serialVersionUID = 1;

    Unsupported(String construct) {
        super(construct.replace('/', '.'));
    }
}
