import java.util.*;
import org.apache.commons.lang3.builder.ToStringBuilder;

public class Descriptions {
    static void show(Object text) {
        System.out.println(text.toString().replaceAll("@\\p{XDigit}+", "@"));
    }

    public static void main(String[] args) {
        Object bean = new Descriptions();
        show(new ToStringBuilder(bean).build());
        show(new ToStringBuilder(bean).append(1).append('c').append(1.1f).append("size", 2L).append("none", (Object) null));
        show(new ToStringBuilder(bean).append("cells", new int[][] {{1, 2}, {}}).append(Arrays.asList("a", null)));
        show(new ToStringBuilder(null).append("is", true));
        show(new org.apache.commons.lang.builder.ToStringBuilder(bean).append("names", new String[] {"a", null}).append(0.1));
    }
}
