/** Chooses among the edits of one build, for Java. The arguments are a site, an edit and the fuel. */
final class BanryeSwitch {
    // Fields are given their values before `main` sees the arguments.
    private static final String[] WORDS = System.getProperty("sun.java.command").split(" ");
    private static final int SITE = Integer.parseInt(WORDS[WORDS.length - 3]);
    private static final long FUEL = Long.parseLong(WORDS[WORDS.length - 1]);
    private static final boolean[] REACHED = new boolean[1 << 12];
    static int edit = Integer.parseInt(WORDS[WORDS.length - 2]);
    private static long steps;

    private BanryeSwitch() {}

    static boolean at(int site) {
        if (++steps > FUEL) {
            System.exit(86);
        }
        if (edit != 0) {
            return site == SITE;
        }
        if (!REACHED[site]) {
            System.err.println(new StringBuilder("@site ").append(site));
        }
        if (Long.bitCount(steps) == 1) {
            System.err.println(new StringBuilder("@steps ").append(steps));
        }
        REACHED[site] = true;
        return false;
    }

    static void discard(Object value) {}
}
