import HTTPMessages
import Testing

@Suite struct RequestTests {
    @Test func aTargetIsSplitAndDecoded() {
        let head = Request("GET", "/workouts/a%20b+c?q=sweet+spot%3F&page=1&page=2&all").head
        #expect(head.path == "/workouts/a b+c")
        #expect(head.query == ["q": "sweet spot?", "page": "2", "all": ""])
    }

    @Test func aPathThatCannotBeDecodedStaysAsItIs() {
        #expect(Request("GET", "/100%").head.path == "/100%")
    }

    @Test func aRequestIsForThisComputerUnlessItSaysOtherwise() {
        #expect(Request("GET", "/").head.headers == ["host": "localhost"])
        #expect(Request("GET", "/", headers: ["Host": "hub.example"]).head.headers == ["host": "hub.example"])
    }

    @Test(arguments: [("127.0.0.1", true), ("127.8.0.2", true), ("192.0.2.127", false), ("12.7.0.1", false)])
    func onlyLoopbackIsThisComputer(peer: String, isThisComputer: Bool) {
        var head = Request("GET", "/").head
        head.peer = peer
        #expect(head.isFromThisComputer == isThisComputer)
    }

    @Test(
        arguments: [
            ("key=1", "1"),
            ("a=1; key=2;b=3", "2"),
            ("key=1; key=2", "2"),
            ("key=a=b", "a=b"),
            ("key=", ""),
            ("key", nil),
            ("monkey=1; keys=2; a=key=3", nil),
            ("", nil),
        ] as [(String, String?)]
    )
    func aCookieIsFoundByItsWholeName(header: String, value: String?) {
        #expect(Request("GET", "/", headers: ["Cookie": header]).head.cookie("key") == value)
    }

    /// Each field is written as "name|value".
    @Test(
        arguments: [
            ("", []),
            ("day=1&day=2", ["day|1", "day|2"]),
            ("full+name=Zo%C3%AB+B", ["full name|Zoë B"]),
            ("text=a%26b%3Dc%2B%0D%0A", ["text|a&b=c+\r\n"]),
            ("a=b=c&d", ["a|b=c", "d|"]),
            // A script may leave out the escapes that a browser makes.
            ("name=Zoë+B&title=a%20b", ["name|Zoë B", "title|a b"]),
            ("notes=100%&title=a+b", ["notes|100%", "title|a b"]),
            ("title=Ride+#2&effort=7", ["title|Ride #2", "effort|7"]),
        ] as [(String, [String])]
    )
    func aFormsFieldsAreDecodedInOrder(text: String, fields: [String]) {
        #expect(FormEncoding.fields(in: text).map { "\($0.name)|\($0.value)" } == fields)
    }
}
