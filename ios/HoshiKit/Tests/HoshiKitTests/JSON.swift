/// A value of a scenario file.
enum JSON: Decodable, Equatable {
    case null
    case flag(Bool)
    case number(Double)
    case text(String)
    case list([JSON])
    case object([String: JSON])

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let flag = try? value.decode(Bool.self) {
            self = .flag(flag)
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if let list = try? value.decode([JSON].self) {
            self = .list(list)
        } else {
            self = .object(try value.decode([String: JSON].self))
        }
    }

    init(_ count: some BinaryInteger) {
        self = .number(Double(count))
    }

    /// An enum's case in snake case.
    init<Variant>(nameOf variant: Variant?) {
        let letters = variant.map {
            "\($0)".map { $0.isUppercase ? "_\($0.lowercased())" : "\($0)" }
        }
        self = letters.map { .text($0.joined()) } ?? .null
    }

    var texts: [String] {
        switch self {
        case .text(let text): [text]
        case .list(let list): list.flatMap(\.texts)
        default: []
        }
    }
}
