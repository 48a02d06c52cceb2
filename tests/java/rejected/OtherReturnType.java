public class OtherReturnType {
    public long hashCode() { // error
        return 1;
    }
}
