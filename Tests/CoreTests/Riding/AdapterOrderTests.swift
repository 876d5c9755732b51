import Riding
import Testing

@Suite struct AdapterOrderTests {
    @Test(arguments: [
        (["b", "a"], true, ["a", "b"]),
        (["b"], true, ["a", "b"]),
        (["a"], true, ["a"]),
        (["b", "new"], true, ["new", "b"]),
        (["new", "a", "b"], true, ["a", "b", "new"]),
        (["b"], false, ["b"]),
    ])
    func eachAdapterKeepsItsOutlet(present: [String], hasSecondSeat: Bool, expected: [String]) {
        var order = AdapterOrder(["a", "b"])
        order.takeIn(present: present)
        #expect(order.inUse(present: present, hasSecondSeat: hasSecondSeat) == expected)
    }
}
