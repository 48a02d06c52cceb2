package org.apache.hadoop.conf;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.runtime.Host;

/** Reads the name and value of each property in a file such as core-site.xml. XML beyond that is refused. */
final class SettingsXml {
    private SettingsXml() {
    }

    static void read(String xml, Map<String, String> into) {
        xml = xml.replaceAll("(?s)<!--.*?-->", "");
        if (xml.contains("<!") || xml.contains("&#") || xml.contains(":include") || xml.contains("<property ")
                || !xml.contains("<configuration"))
            Host.refuse("a configuration file that is more than a plain list of properties");
        Matcher property = Pattern.compile("(?s)<property>.*?</property>").matcher(xml);
        while (property.find()) {
            String name = textOf("name", property.group()).trim();
            String value = textOf("value", property.group());
            if (!name.isEmpty() && !value.isEmpty())
                into.put(Settings.currentName(name), value);
        }
    }

    private static String textOf(String tag, String xml) {
        int from = xml.indexOf("<" + tag + ">");
        int to = xml.indexOf("</" + tag + ">");
        if (from < 0 || to < from)
            return "";
        return xml.substring(from + tag.length() + 2, to)
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&apos;", "'")
                .replace("&amp;", "&");
    }
}
