import Quantities
import TextFormats

/// The small parts that pages are made of.
enum Widget {
    static func heading(_ title: String, _ subtitle: String = "", back: String? = nil, actions: Markup = "") -> Markup {
        let link = back.map { path -> Markup in
            "<a class=\"button icon quiet\" href=\"\(path)\" aria-label=\"Back\">\(Icon.left.markup)</a>"
        }
        return """
            <div class="heading">\(link)<div class="grow"><h1>\(title)</h1>\(if: !subtitle.isEmpty, "<p class=\"muted\">\(subtitle)</p>")</div>
            <div class="actions">\(actions)</div></div>
            """
    }

    static func card(_ title: String, id: String? = nil, _ content: Markup) -> Markup {
        "<section class=\"card\" id=\"\(id ?? title.slug)\"><h2>\(title)</h2>\(content)</section>"
    }

    /// A button that posts.
    static func action(
        _ label: String, posting path: String, _ values: KeyValuePairs<String, String> = [:], style: String = "",
        icon: Icon? = nil
    ) -> Markup {
        let content: Markup =
            style.contains("icon") ? "\(icon?.markup)<span class=\"unseen\">\(label)</span>" : "\(icon?.markup)\(label)"
        return """
            <form method="post" action="\(path)" class="inline">\(values.map { hidden($0.key, $0.value) })\
            <button class="button \(style)">\(content)</button></form>
            """
    }

    static func link(_ label: String, to path: String, style: String = "", icon: Icon? = nil) -> Markup {
        "<a class=\"button \(style)\" href=\"\(path)\">\(icon?.markup)\(label)</a>"
    }

    static func hidden(_ name: String, _ value: String) -> Markup {
        "<input type=\"hidden\" name=\"\(name)\" value=\"\(value)\">"
    }

    static func field(
        _ label: String, name: String, value: String = "", unit: String = "", hint: String = "", attributes: Markup = ""
    ) -> Markup {
        """
        <label class="field"><span>\(label)\(if: !unit.isEmpty, " <small>\(unit)</small>")</span>\
        <input name="\(name)" value="\(value)" autocomplete="off" \(attributes)>\(if: !hint.isEmpty, "<small>\(hint)</small>")</label>
        """
    }

    static func number(_ label: String, name: String, value: Double?, unit: String = "", hint: String = "") -> Markup {
        let text = value.map { $0.rounded(places: 1).json.text } ?? ""
        return field(label, name: name, value: text, unit: unit, hint: hint, attributes: "inputmode=\"decimal\"")
    }

    static func select(_ label: String, name: String, _ options: [(value: String, text: String)], selected: String?)
        -> Markup
    {
        let items = options.map { option -> Markup in
            "<option value=\"\(option.value)\"\(if: option.value == selected, " selected")>\(option.text)</option>"
        }
        return "<label class=\"field\"><span>\(label)</span><select name=\"\(name)\">\(items)</select></label>"
    }

    /// A row of joined buttons, of which one is chosen, or any number if `isMultiple`.
    static func choices(
        _ label: String, name: String, _ options: [(value: String, text: String)], selected: [String],
        isMultiple: Bool = false
    ) -> Markup {
        let items = options.map { option -> Markup in
            """
            <label><input type="\(isMultiple ? "checkbox" : "radio")" name="\(name)" value="\(option.value)"\
            \(if: selected.contains(option.value), " checked")><span>\(option.text)</span></label>
            """
        }
        return "<fieldset class=\"field\"><legend>\(label)</legend><div class=\"choices\">\(items)</div></fieldset>"
    }

    /// One of a few, each with a line that explains it. The first is chosen.
    static func options(_ label: String, name: String, _ options: [(value: String, title: String, detail: String)])
        -> Markup
    {
        let items = options.enumerated().map { index, option -> Markup in
            """
            <label><input type="radio" name="\(name)" value="\(option.value)"\(if: index == 0, " checked")>
            <span><b>\(option.title)</b><small>\(option.detail)</small></span></label>
            """
        }
        return
            "<fieldset class=\"field\"><legend>\(label)</legend><div class=\"choices tall\">\(items)</div></fieldset>"
    }

    static func date(_ label: String, _ day: Day) -> Markup {
        field(label, name: "day", value: day.iso, attributes: "type=\"date\" required")
    }

    /// Opened by a button whose `data-opens` is its id.
    static func dialog(_ title: String, id: String, _ content: Markup) -> Markup {
        """
        <dialog id="\(id)" aria-label="\(title)"><div class="heading"><h2 class="grow">\(title)</h2>
        <button class="button icon quiet" data-closes aria-label="Close">\(Icon.close.markup)</button></div><div class="stack">\(content)</div></dialog>
        """
    }

    static func legend(_ entries: [(style: String, name: String)]) -> Markup {
        "<p class=\"legend\">\(entries.map { style, name -> Markup in "<span><span class=\"swatch \(style)\"></span>\(name)</span>" })</p>"
    }

    static func stats(_ figures: [(label: String, value: String, unit: String)]) -> Markup {
        let items = figures.map { label, value, unit -> Markup in
            "<div><dt>\(label)</dt><dd>\(value)\(if: value != Figure.dash && !unit.isEmpty, " <small>\(unit)</small>")</dd></div>"
        }
        return "<dl class=\"stats\">\(items)</dl>"
    }

    static func table(_ label: String, _ headings: [String], _ rows: [[Markup]]) -> Markup {
        let body = rows.map { cells -> Markup in "<tr>\(cells.map { cell -> Markup in "<td>\(cell)</td>" })</tr>" }
        return """
            <div class="table" tabindex="0" role="region" aria-label="\(label)"><table>
            <thead><tr>\(headings.map { heading -> Markup in "<th>\(heading)</th>" })</tr></thead><tbody>\(body)</tbody></table></div>
            """
    }

    static func empty(_ title: String, _ advice: String, _ actions: Markup = "") -> Markup {
        "<div class=\"empty\"><h2>\(title)</h2><p>\(advice)</p><div class=\"actions\">\(actions)</div></div>"
    }

    static func tag(_ text: String, style: String = "") -> Markup { "<span class=\"tag \(style)\">\(text)</span>" }

    /// Its content is fetched again every second while the page is in view.
    static func live(_ path: String, _ content: Markup) -> Markup {
        "<div class=\"stack\" data-live=\"\(path)\">\(content)</div>"
    }

    static func pager(path: String, page: Int, hasMore: Bool) -> Markup {
        """
        <div class="actions centred">\(if: page > 1, link("Previous", to: "\(path)page=\(page - 1)"))\
        \(if: hasMore, link("Next", to: "\(path)page=\(page + 1)"))</div>
        """
    }
}
