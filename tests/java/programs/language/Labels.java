public class Labels {
    public static void main(String[] args) throws Exception {
    rows:
        for (int i = 0; i < 4; i++) {
            int j = 0;
        cells:
            do {
                switch (j) {
                    case 1: continue;
                    case 2:
                        if (i == 0) continue rows;
                        if (i == 1) break cells;
                        if (i == 3) break rows;
                        break;
                }
                System.out.print(i + "" + j + " ");
            } while (++j < 4);
            System.out.println("end");
        }
    block : {
        if (args.length == 0) break block;
        System.out.println("never");
    }
    a:
    b:
        for (int n : new int[] {1, 2, 3}) {
            if (n == 1) continue b;
            System.out.println(n);
            break a;
        }
        int i, j;
        for (i = 0, j = 9; i < j; i += 2, j--)
            ;
        System.out.println(i + " " + j);
        while (i-- > 0)
            if (i > 2)
                if (i > 4)
                    System.out.println("big");
                else
                    System.out.println("middle");
    }
}
