/** For `v-model` on the fields of an object that is never changed in place: writing one hands it to `change`. */
export const fieldsOf = <Whole extends object>(
  read: () => Whole,
  change: (part: Partial<Whole>) => unknown,
): Whole =>
  new Proxy({} as Whole, {
    get: (_, name) => read()[name as keyof Whole],
    set(_, name, value) {
      change({ [name]: value } as Partial<Whole>);
      return true;
    },
  });
