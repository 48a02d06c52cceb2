public class ForwardReference {
    int a = b + 1; // error
    int b = 1;
}
