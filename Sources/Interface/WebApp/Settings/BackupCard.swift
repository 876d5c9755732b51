import Exchange
import Quantities
import TextFormats

struct BackupCard: View {
    /// Nil where the hub cannot make automatic ones.
    let ownFolder: AutomaticBackups.Status?
    let otherFolder: AutomaticBackups.Status?
    let today: Day

    var body: Markup {
        Card(title: "Backup") {
            if let ownFolder {
                for copy in ownFolder.keptCopies {
                    BackupOffer("The backup of \(copy.day.text) has records that are missing here.", copy: copy)
                }
                BackupAge(subject: "The newest automatic backup", status: ownFolder, today: today)
            }
            if let otherFolder {
                BackupAge(subject: "The newest on the other disk", status: otherFolder, today: today)
            }
            P(.class("muted")) {
                "A backup has everyone's records, and no keys. "
                "Restoring adds what is missing here, and removes nothing."
            }
            Actions {
                DownloadButton("Back up", from: "/settings/backup.zip")
                RestoreButton()
            }
            if let ownFolder {
                OtherDiskForm(path: otherFolder?.path)
                AutomaticCopies(copies: ownFolder.copies)
            }
        }
    }
}

private struct BackupAge: View {
    let subject: String
    let status: AutomaticBackups.Status
    let today: Day

    var body: Markup {
        P { sentence }
        if let failure = status.failure {
            P(.class("complaint")) { "The last try failed. \(failure)" }
        }
    }

    private var sentence: String {
        guard let newest = status.copies.first?.day else {
            return status.failure == nil ? "Automatic backups begin with your first record." : "\(subject) is missing."
        }

        let age =
            switch newest.distance(to: today) {
            case ...0: "from today"
            case 1: "from yesterday"
            case let days: "\(days) days old"
            }
        return "\(subject) is \(age)" + (status.isUpToDate ? ", and nothing has changed since." : ".")
    }
}

private struct OtherDiskForm: View {
    let path: String?

    var body: Markup {
        Details {
            DetailsSummary { "Also back up to another disk" }
            Form(.posts(to: "/settings/backups/folder"), .class("stack")) {
                TextField(
                    label: "A folder on the computer that runs paincave",
                    name: "folder",
                    value: path ?? "",
                    hint: "Such as /media/usb. Empty it to stop."
                )
                Actions { SubmitButton("Save the folder") }
            }
        }
    }
}

private struct AutomaticCopies: View {
    /// Newest first.
    let copies: [BackupCopy]

    var body: Markup {
        if !copies.isEmpty {
            Details {
                DetailsSummary { "Restore an automatic backup" }
                UL(.class("rows")) {
                    for copy in copies {
                        LI {
                            Span(.class("grow")) { copy.day.text }
                            RestoreCopyButton(copy: copy)
                        }
                    }
                }
            }
        }
    }
}

/// For a history that has lost what an automatic backup has.
struct BackupOffer: View {
    private let reason: String
    private let copy: BackupCopy

    init(_ reason: String, copy: BackupCopy) {
        self.reason = reason
        self.copy = copy
    }

    var body: Markup {
        Div(.class("banner")) {
            Span { reason }
            RestoreCopyButton(copy: copy)
        }
    }
}

private struct RestoreCopyButton: View {
    let copy: BackupCopy

    var body: Markup {
        PostButton("Restore", to: "/settings/backups/restore", values: ["name": copy.name])
    }
}
