public class SwitchOnLong {
    public static void main(String[] args) {
        long n = 1;
        switch (n) {} // error
    }
}
