package shufflescope.runtime;

import java.io.OutputStream;

/** What lies under System.out and System.err. It keeps back a character until all its bytes have come. */
public final class Console extends OutputStream {
    private final boolean isError;
    private final byte[] waiting = new byte[512];
    private int waitingCount;

    public Console(boolean isError) { this.isError = isError; }

    @Override public void write(int value) { write(new byte[] {(byte) value}, 0, 1); }

    @Override public void write(byte[] bytes, int start, int count) {
        while (count > 0) {
            int taken = Math.min(count, waiting.length - waitingCount);
            Host.copyArray(bytes, start, waiting, waitingCount, taken);
            start += taken;
            count -= taken;
            int finished = Codec.finishedLength("UTF-8", waiting, 0, waitingCount + taken);
            Host.print(Codec.decode("UTF-8", waiting, 0, finished), isError);
            waitingCount += taken - finished;
            Host.copyArray(waiting, finished, waiting, 0, waitingCount);
        }
    }
}
