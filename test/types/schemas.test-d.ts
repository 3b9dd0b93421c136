// Has the compiler check the generator of JSON Schemas, which vitest runs unchecked.
import '../../scripts/schemas/documents.js';
