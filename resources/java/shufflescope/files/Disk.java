package shufflescope.files;

/**
 * The program's private file system: see core/java/files/file_system.h. A path may be in any form, with a scheme, a
 * host or a drive letter, and is never null.
 */
public final class Disk {
    public static final String HOME = "/user/student";

    /** When every file was last changed, so that each run is the same. */
    public static final long CHANGED_AT = 1700000000000L;

    // What is at a path.
    public static final int NONE = 0;
    public static final int FILE = 1;
    public static final int FOLDER = 2;

    // Why it is looked for. If it is missing, the host may bind it then, except for NOTHING.
    public static final int NOTHING = 0;
    public static final int TEST = 1;
    public static final int READ = 2;
    public static final int LIST = 3;
    public static final int JOB_INPUT = 4;

    private Disk() {
    }

    public static int kind(String path) {
        return find(path, NOTHING);
    }

    /** The normal path of the folder that holds a path. */
    public static String parent(String path) {
        return normalize(path + "/..");
    }

    /** Whether a path starts as "d:\" or "d:/" does. */
    public static boolean hasDrive(String path) {
        if (path.length() < 3 || path.charAt(1) != ':' || path.charAt(2) != '/' && path.charAt(2) != '\\')
            return false;
        int letter = path.charAt(0) | 32;
        return letter >= 'a' && letter <= 'z';
    }

    public static native String normalize(String path);

    /** NONE, FILE or FOLDER. */
    public static native int find(String path, int need);

    /** 0 unless it is a file. */
    public static native long size(String path);

    /** Sorted, and empty unless it is a folder. */
    public static native String[] list(String path);

    /** Whether the folder is there now. */
    public static native boolean makeFolders(String path);

    /** Puts a new empty file in place of any file that is there, and makes its parents. */
    public static native boolean create(String path);

    /** With all that is in it. */
    public static native boolean remove(String path);

    /** Makes the parents of `to`, which must not be there. */
    public static native boolean move(String from, String to);

    /** From now on `path` means `target`, as a cache file's #name does. An empty target ends that. */
    public static native void alias(String path, String target);
}
