import TextFormats
import Upkeep

struct CheckupPage: View {
    static let title = "Check this setup"
    static let path = "/settings/checkup"

    let checkup: Checkup

    var body: Markup {
        PageHeading(Self.title, subtitle: "The computer that runs paincave", back: "/settings") {
            LinkButton("Check again", to: Self.path)
        }
        Card(title: checkup.verdict, id: "findings") {
            UL(.class("rows")) {
                for finding in checkup.findings {
                    FindingRow(finding: finding)
                }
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
                    P { cure }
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
