package wire

// Known narrows an enum that is numbered from 1 to last on both sides. Any other number becomes 0.
func Known[To ~uint8, From ~int32](value From, last To) To {
	if value < 0 || value > From(last) {
		return 0
	}
	return To(value)
}

// Renumber converts a list between two types that number things alike.
func Renumber[To, From ~uint8 | ~int32 | ~int](list []From) []To {
	converted := make([]To, len(list))
	for i, n := range list {
		converted[i] = To(n)
	}
	return converted
}

// Override sets a rule to a message's optional value, if that is set.
func Override[To ~int | ~int64, From int32 | int64](rule *To, value *From) {
	if value != nil {
		*rule = To(*value)
	}
}
