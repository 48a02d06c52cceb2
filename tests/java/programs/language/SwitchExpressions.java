public class SwitchExpressions {
    enum Day { MON, SAT, SUN }

    static String kind(Day day) {
        return switch (day) {
            case SAT, SUN -> "rest";
            case MON -> {
                String s = "wo";
                yield s + "rk";
            }
        };
    }

    public static void main(String[] args) throws Exception {
        for (Day day : Day.values())
            System.out.println(kind(day));
        for (int n = 0; n < 3; n++) {
            switch (n) {
                case 0 -> System.out.println("zero");
                case 1 -> {
                    continue;
                }
                default -> System.out.println("many");
            }
            double number = switch ("k" + n) {
                case "k0":
                    yield 1;
                default:
                    try {
                        yield 2.5;
                    } finally {
                        System.out.println("left");
                    }
            };
            System.out.println(number);
        }
    }
}
