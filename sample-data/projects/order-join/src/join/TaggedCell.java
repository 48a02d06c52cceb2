package join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

import org.apache.hadoop.io.Writable;

/** An order's id or a product's name, with a tag that says which. */
public class TaggedCell implements Writable {
    private String table;
    private String cell;

    public void set(String table, String cell) {
        this.table = table;
        this.cell = cell;
    }

    public String getTable() {
        return table;
    }

    public String getCell() {
        return cell;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeUTF(table);
        out.writeUTF(cell);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        table = in.readUTF();
        cell = in.readUTF();
    }
}
