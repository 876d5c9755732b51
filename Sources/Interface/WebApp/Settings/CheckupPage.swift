import TextFormats
import Upkeep

struct CheckupPage: View {
    static let title = "Check this setup"
    static let path = "/settings/checkup"

    let checkup: Checkup

    var body: Markup {
        PageHeading(Self.title, subtitle: "The computer that runs paincave", back: "/settings")
        Card(title: checkup.verdict, id: "findings") {
            UL(.class("rows")) {
                for finding in checkup.findings {
                    FindingRow(finding: finding)
                }
            }
            Actions {
                LinkButton("Check again", to: Self.path)
            }
        }
        Section(.class("card")) {
            Details {
                DetailsSummary { "As text, for a bug report" }
                Stack {
                    MutedText("It holds no name, address or key.")
                    Code(.class("report")) { checkup.text }
                }
            }
        }
    }
}

private struct FindingRow: View {
    let finding: Finding

    var body: Markup {
        LI {
            Div(.class("grow")) {
                B { finding.title }
                MutedText(finding.text)
                if let cure = finding.cure {
                    Cure(text: cure)
                }
            }
            Tag(finding.statusWord, tone: tone)
        }
    }

    private var tone: Tag.Tone? {
        switch finding.status {
        case .ok: .good
        case .unused: nil
        case .fault: .bad
        }
    }
}

/// What stands in quotation marks is to be typed.
private struct Cure: View {
    let text: String

    var body: Markup {
        P {
            for (index, part) in text.split(separator: "\"", omittingEmptySubsequences: false).enumerated() {
                if index.isMultiple(of: 2) {
                    String(part)
                } else {
                    Code(.class("command")) { String(part) }
                }
            }
        }
    }
}
