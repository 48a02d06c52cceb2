public class CatchOrder {
    public static void main(String[] args) {
        try {
            args.clone();
        } catch (Exception e) {
        } catch (RuntimeException e) { // error
        }
    }
}
