public class InstanceFromStatic {
    int count;

    public static void main(String[] args) {
        count++; // error
    }
}
