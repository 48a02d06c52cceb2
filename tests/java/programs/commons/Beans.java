import java.util.Arrays;
import org.apache.commons.beanutils.BeanUtils;
import org.apache.commons.beanutils.PropertyUtils;

public class Beans {
    public static class Order {
        String name;
        int count;
        boolean paid;
        String note;
        long chained;
        int[] marks;
        Integer missing = 5;

        public String getName() {
            System.out.println("getName");
            return name;
        }

        public void setName(String name) {
            this.name = name;
        }

        public int getCount() {
            System.out.println("getCount");
            return count;
        }

        public void setCount(int count) {
            this.count = count;
        }

        public boolean isPaid() {
            return paid;
        }

        public void setPaid(boolean paid) {
            this.paid = paid;
        }

        public String getNote() {
            return note;
        }

        public long getChained() {
            return chained;
        }

        public Order setChained(long chained) {
            this.chained = chained;
            return this;
        }

        public int[] getMarks() {
            return marks;
        }

        public void setMarks(int[] marks) {
            this.marks = marks;
        }

        public Integer getMissing() {
            return missing;
        }

        public void setMissing(Integer missing) {
            this.missing = missing;
        }

        public String toString() {
            return name + " " + count + " " + paid + " " + note + " " + chained + " " + Arrays.toString(marks) + " "
                    + missing;
        }
    }

    public static class Summary {
        public void setCount(long count) {
            System.out.println("count " + count);
        }

        public void setPaid(String paid) {
            System.out.println("paid " + paid);
        }
    }

    static class Hidden {
        int n;

        public int getN() {
            return n;
        }

        public void setN(int n) {
            this.n = n;
        }
    }

    public static void main(String[] args) throws Exception {
        Order order = new Order();
        order.name = "tea";
        order.count = 2;
        order.paid = true;
        order.note = "no setter";
        order.chained = 3;
        order.marks = new int[] {1};
        order.missing = null;
        Order copy = new Order();
        BeanUtils.copyProperties(copy, order);
        System.out.println(copy + " " + (copy.marks == order.marks));
        copy = new Order();
        PropertyUtils.copyProperties(copy, order);
        System.out.println(copy + " " + (copy.marks == order.marks));
        System.out.println(BeanUtils.cloneBean(order));
        BeanUtils.copyProperties(new Summary(), order);
        Hidden from = new Hidden();
        Hidden to = new Hidden();
        from.n = 1;
        BeanUtils.copyProperties(to, from);
        System.out.println(to.n);
        try {
            BeanUtils.copyProperties(null, order);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
