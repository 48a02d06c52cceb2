import java.util.function.Supplier;

public class Garbage {
    static class Node {
        Node next;
        long[] load = new long[20];
        String name;
    }

    static Node chain(int length) {
        Node head = null;
        for (int i = 0; i < length; i++) {
            Node node = new Node();
            node.next = head;
            node.name = "n" + i;
            node.load[3] = i;
            head = node;
        }
        return head;
    }

    static long sum(Node head, Node ignored) {
        long sum = 0;
        for (; head != null; head = head.next) sum += head.load[3] + head.name.length();
        return sum;
    }

    public static void main(String[] args) throws Exception {
        Node kept = chain(50000);
        Supplier<Node> captured;
        {
            Node hidden = chain(10);
            captured = () -> hidden;
        }
        long total = 0;
        for (int round = 0; round < 30; round++) {
            try {
                total += sum(chain(2000), chain(5000));
                throw new IllegalStateException("r" + round);
            } catch (IllegalStateException e) {
                chain(1000);
                total += e.getMessage().length();
            }
        }
        System.out.println(total + " " + sum(kept, null) + " " + sum(captured.get(), null));
    }
}
