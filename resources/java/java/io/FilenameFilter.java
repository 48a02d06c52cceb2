package java.io;

public interface FilenameFilter {
    boolean accept(File folder, String name);
}
