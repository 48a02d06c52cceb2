public class ExtendsFinal {
    class Word extends String {} // error
}
