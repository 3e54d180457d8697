/** A formula's result for arguments that are already read. */
export function calculated(formulas, name, args, world) {
  const { parameters, calculate } = formulas.find((each) => each.name === name);
  return calculate(
    Object.fromEntries(Object.keys(parameters).map((key, at) => [key, args[at]])),
    world,
  );
}
