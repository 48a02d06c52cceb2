/** What the code above knows as its context. As TextOutputFormat does, it leaves out null and NullWritable. */
private class {{Output}} {
    void write(Writable key, Writable value) throws IOException, InterruptedException {
        boolean hasKey = key != null && !(key instanceof NullWritable);
        boolean hasValue = value != null && !(value instanceof NullWritable);
        if (hasKey && hasValue) {
            {{JobReducer}}.this.write(key, value);
        } else if (hasKey || hasValue) {
            {{JobReducer}}.this.write(hasKey ? key : value);
        }
    }
}
