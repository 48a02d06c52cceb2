public class OverridesNothing {
    @Override // error
    public String tostring() {
        return "";
    }

    public static void main(String[] args) {
        new OverridesNothing();
    }
}
