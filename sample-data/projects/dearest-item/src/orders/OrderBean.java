package orders;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

import org.apache.hadoop.io.WritableComparable;

public class OrderBean implements WritableComparable<OrderBean> {
    private String orderId;
    private String productId;
    private double price;

    public void set(String orderId, String productId, double price) {
        this.orderId = orderId;
        this.productId = productId;
        this.price = price;
    }

    public String getOrderId() {
        return orderId;
    }

    @Override
    public int compareTo(OrderBean other) {
        if (!orderId.equals(other.orderId)) {
            return orderId.compareTo(other.orderId);
        }
        return Double.compare(other.price, price);
    }

    /** The default partitioner uses this, so an order's items stay together. */
    @Override
    public int hashCode() {
        return orderId.hashCode();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeUTF(orderId);
        out.writeUTF(productId);
        out.writeDouble(price);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        orderId = in.readUTF();
        productId = in.readUTF();
        price = in.readDouble();
    }

    @Override
    public String toString() {
        return orderId + "\t" + productId + "\t" + price;
    }
}
