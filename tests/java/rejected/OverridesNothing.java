public class OverridesNothing {
    @Override // error
    public String tostring() {
        return "";
    }
}
