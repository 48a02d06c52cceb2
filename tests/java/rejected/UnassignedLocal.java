public class UnassignedLocal {
    public static void main(String[] args) {
        int n;
        if (args.length > 0) n = 1;
        System.out.println(n); // error
    }
}
