import HTTPMessages
import TestSupport
import Testing

@Suite(.timeLimit(.minutes(10))) struct EventStreamTests {
    /// A stream whose opening line has been read.
    private func openedStream(onClose: @escaping @Sendable () -> Void = {}) -> EventStream {
        let stream = EventStream(onClose: onClose)
        _ = stream.read {}
        return stream
    }

    @Test func aStreamOpensByAskingForQuickReconnection() async {
        let stream = EventStream()
        stream.append(EventStream.event("hello"))

        var text = ""
        for await event in stream.prefix(2) {
            text += String(decoding: event, as: UTF8.self)
        }
        #expect(text == "retry: 1000\n\ndata: hello\n\n")
    }

    @Test func appendedEventsAllArriveInOrderWhileTheyAreBeingRead() async {
        let stream = openedStream()
        let sent = Array(UInt8.min...UInt8.max)
        let reader = Task { await stream.prefix(sent.count).reduce([], +) }
        for number in sent {
            stream.append([number])
            await Task.yield()
        }
        #expect(await reader.value == sent)
    }

    @Test func aSlowReaderSkipsToTheNewestReplacement() throws {
        let stream = openedStream()
        for number in 1...3 {
            stream.replace(with: EventStream.event("\(number)"))
        }
        #expect(try stream.takeWaitingJSON() == [.number(3)])
    }

    @Test func aReaderThatNeverReadsCannotFillTheMemory() throws {
        let stream = openedStream()
        for number in 1...1500 {
            stream.append(EventStream.event("\(number)"))
        }
        #expect(try stream.takeWaitingJSON().count == 1000)
    }

    @Test func aWaitingReaderIsWokenOnce() async {
        let stream = openedStream()
        await confirmation(expectedCount: 1) { woken in
            _ = stream.read { woken() }
            stream.append([1])
            stream.append([2])
        }
    }

    @Test func closingEndsTheLoop() async {
        let stream = openedStream()
        let reader = Task { await stream.reduce([], +) }
        stream.close()
        stream.append([1])
        #expect(await reader.value == [])
    }

    @Test func cancellingTheReaderClosesTheStream() async {
        await confirmation(expectedCount: 1) { closed in
            let stream = openedStream { closed() }
            let reader = Task { await stream.reduce([], +) }
            reader.cancel()
            #expect(await reader.value == [])
            #expect(stream.isClosed)
        }
    }

    @Test func theOwnerIsToldOfTheCloseOnce() async {
        await confirmation(expectedCount: 1) { closed in
            let stream = EventStream { closed() }
            stream.close()
            stream.close()
        }
    }
}
