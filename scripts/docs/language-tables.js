// A language's tables and WDF's refusal codes are mapped types. Their members have no source line to comment, so this
// file adds the comments.
import { Comment, Converter, ReflectionKind, TypeScript as ts } from 'typedoc';

export function commentLanguageTables(converter) {
  const mapped = [];

  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, member) => {
    const owner = member.parent?.name === 'WdfRefusals' ? member.parent : member.parent?.parent?.parent;
    if (!member.kindOf(ReflectionKind.Property) || !owner?.kindOf(ReflectionKind.Interface)) return;
    // The compiler generates a mapped type's members. A member declared in the source still needs its own comment.
    const isMapped = context.getSymbolFromReflection(member)?.flags & ts.SymbolFlags.Transient;
    if (isMapped && /(Language|Refusals)$/.test(owner.name)) mapped.push(member);
  });

  converter.on(Converter.EVENT_RESOLVE_END, () => {
    for (const member of mapped.splice(0)) {
      if (member.hasComment()) continue;
      member.comment = new Comment([
        { kind: 'text', text: member.parent.name === 'WdfRefusals' ? 'The code ' : 'The wording of ' },
        { kind: 'code', text: `\`${member.name}\`` },
        { kind: 'text', text: '.' },
      ]);
    }
  });
}
