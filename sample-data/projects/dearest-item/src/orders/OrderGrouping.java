package orders;

import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** The items of one order share one reduce call, whatever their prices. */
public class OrderGrouping extends WritableComparator {
    public OrderGrouping() {
        super(OrderBean.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
        return ((OrderBean) a).getOrderId().compareTo(((OrderBean) b).getOrderId());
    }
}
