package org.apache.commons.lang;

import shufflescope.commons.CommonStringUtils;

/** Unlike version 3, it takes the empty text to consist of anything. */
public class StringUtils extends CommonStringUtils {
    public static boolean isNumeric(String text) {
        return consistsOf(text, Character::isDigit);
    }

    public static boolean isAlpha(String text) {
        return consistsOf(text, Character::isLetter);
    }

    public static boolean isAlphanumeric(String text) {
        return consistsOf(text, Character::isLetterOrDigit);
    }

    public static String join(Object[] parts) {
        return join(parts, "");
    }
}
