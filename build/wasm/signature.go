package wasm

// typeFunction opens a function's type.
const typeFunction = "\x60"

// parameters holds the type of each of a function's parameters.
type parameters string

// onlyPC is what a function takes if its locals are numbered as [localPC] and [localSP] say.
const onlyPC parameters = "\x7f"

// readTypes returns the parameters of each type in a type section.
func readTypes(section []byte) (types []parameters, err error) {
	in := reader{rest: section}
	for left := in.number(); left > 0 && !in.failed; left-- {
		in.expect(typeFunction)
		types = append(types, parameters(in.take(in.number())))
		in.take(in.number()) // its results
	}
	if in.failed || len(in.rest) > 0 {
		return nil, errLayout
	}
	return types, nil
}

// readSignatures returns the parameters of each function in a function section.
func readSignatures(section []byte, types []parameters) (signatures []parameters, err error) {
	in := reader{rest: section}
	for left := in.number(); left > 0 && !in.failed; left-- {
		index := in.number()
		if index < 0 || index >= len(types) {
			return nil, errLayout
		}
		signatures = append(signatures, types[index])
	}
	if in.failed || len(in.rest) > 0 {
		return nil, errLayout
	}
	return signatures, nil
}
