public class Cloning {
    static class Sheep implements Cloneable {
        int age = 1;
        int[] marks = {1};

        @Override
        public Sheep clone() {
            try {
                return (Sheep) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static class Lamb extends Sheep { String name = "lamb"; }

    static class Unique {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    public static void main(String[] args) throws Exception {
        Sheep first = new Lamb();
        Sheep second = first.clone();
        second.age++;
        second.marks[0]++;
        System.out.println(first.age + " " + first.marks[0] + ((Lamb) second).name + first.equals(second));
        try {
            new Unique().copy();
        } catch (CloneNotSupportedException e) {
            System.out.println(e);
        }
        System.out.println(first.toString().equals("Cloning$Lamb@" + Integer.toHexString(first.hashCode())));
    }
}
