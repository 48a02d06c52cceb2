package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Text's forerunner. An ArrayWritable made from strings still holds these, though it reads them back as Text. */
final class UTF8 implements Writable {
    private String text;

    UTF8(String text) {
        this.text = text;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        text = in.readUTF();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeUTF(text);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UTF8 && text.equals(((UTF8) other).text);
    }

    @Override
    public int hashCode() {
        return new Text(text).hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
