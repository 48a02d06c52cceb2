/** What the code above knows as its context. */
private class {{Output}} {
    void write({{Key}} key, {{Value}} value) throws IOException, InterruptedException {
        emit({{arguments}});
    }
}
